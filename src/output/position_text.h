/* position_text.h: a report in words on stdout, a part at a time as the search goes on.
 *
 * Below the board each part is a heading and its indented lines, which readers pass over. */
#ifndef PENTAD_OUTPUT_POSITION_TEXT_H
#define PENTAD_OUTPUT_POSITION_TEXT_H

#include "output/palette.h"
#include "output/position_report.h"

void position_text_position(const PositionReport *report, const Palette *palette);
void position_text_progress(const PositionReport *report, const PentadAnalysis *analysis,
                            bool is_first);
void position_text_findings(const PositionReport *report, const Palette *palette);

#endif

/* sgf.h: what SGF's reader and writer must agree on. Black is always the first player. */
#ifndef PENTAD_FORMATS_SGF_SGF_H
#define PENTAD_FORMATS_SGF_SGF_H

#include "formats/tags.h"

enum { SGF_GOMOKU = 4 }; /* GM's number for the nearest game that SGF knows */

/* Pentad's own properties. The version rises if an older reader would misread a game. */
#define SGF_VERSION_PROPERTY "PENTAD"
#define SGF_CAPTURED_PROPERTY "CAPTURED" /* black:white, in a set-up */
#define SGF_TAG_PROPERTY "TAG"           /* name:value, for each tag that SGF has no name for */
enum { SGF_VERSION = 1 };

/* Parts the rules from an unusual opening in RU. */
enum { SGF_OPENING_MARK = '/' };

static const struct {
    const char *property, *tag;
} sgf_tags[] = {
    {"GN", TAG_ID},  {"DT", TAG_DATE},       {"EV", "Event"},    {"RO", "Round"},
    {"PC", "Site"},  {"AN", "Annotator"},    {"SO", "Source"},   {"CP", "Copyright"},
    {"GC", "About"}, {"TM", "Time Allowed"}, {"OT", "Overtime"}, {"ON", "Opening Name"},
};

/* Indexed by Mark. */
static const struct {
    const char *property, *value;
} sgf_marks[] = {{"", ""},    {"TE", "1"}, {"BM", "1"}, {"TE", "2"},
                 {"BM", "2"}, {"IT", ""},  {"DO", ""}};

#endif

/* image.h: which of a position's eight mirror images is searched. Private to this folder.
 *
 * Ties between moves are broken by where they lie, so each image would get a different search.
 * Searching one image for all eight gives them the same analysis. */
#ifndef PENTAD_SEARCH_IMAGE_H
#define PENTAD_SEARCH_IMAGE_H

#include "rules/symmetry.h"
#include "search/search.h"

/* The request points into it, so it must not be copied. */
typedef struct {
    Symmetry symmetry; /* from the caller's position to this one */
    Referee position;
    SearchRequest request;
    PointSet only, except;
} Image;

/* Forgets the last position. */
void image_clear(Image *image);

/* Takes the image that has most stones in common with the last one, so that the tables go on
 * serving from one move of a game to the next. A hash of the stones decides between equals. */
void image_choose(Image *image, const Referee *position, const SearchRequest *request);

/* Turns a line back onto the caller's board. */
void image_restore_line(const Image *image, SearchLine *line);

#endif

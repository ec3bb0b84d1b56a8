/* A picture in a few colours, with lines and small capitals, that is saved as a PNG. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include "cli.h"

enum { LETTER_HEIGHT = 10 };

typedef struct picture {
    int width, height;
    uint8_t *inks; /* for each pixel, an index into the palette */
} picture;

/* All of ink 0. Release `inks` with free(). */
picture new_picture(int width, int height);

/* These leave out what lies off the picture. */
void draw_box(picture *image, int x, int y, int width, int height, uint8_t ink);
void draw_line(picture *image, scape_vec2 from, scape_vec2 to, uint8_t ink);
/* What is not a digit or one of A to Z is a gap. */
void draw_text(picture *image, int x, int y, const char *text, uint8_t ink);
int text_width(const char *text);

/* The palette's colours are 0xRRGGBB. `maker` is stored as the program that made it. */
int write_png(const picture *image, const uint32_t *palette, size_t ink_count, const char *maker,
              const char *path);

#endif

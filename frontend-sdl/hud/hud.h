/* What is drawn over the stage during play. Like the stage, it only reads. */
#ifndef DEMO_HUD_HUD_H
#define DEMO_HUD_HUD_H

#include "basics/notices.h"
#include "stage/stage.h"

void draw_hud(demo_stage *stage);
void draw_buttons(demo_stage *stage, uint32_t player, point bottom_left, float width);
/* The icons of what a player has collected, shrunk until all fit. */
void draw_collection(demo_stage *stage, uint32_t player, box area, float largest, float align);

/* readouts.c. The stage's first `count` variables, in a grid that shrinks to fit the area. */
void draw_readouts(demo_stage *stage, uint32_t count, box area, float align);
float height_of_readouts(uint32_t count, point room);

/* cards.c */
void draw_cards(demo_stage *stage);
void draw_panel(demo_stage *stage, box area);
pen body_pen(const demo_stage *stage, float size, float wrap);
/* As in "Rare power-up". Returns the rarity's colour, or else `usual`. */
colour tell_kind(const demo_stage *stage, scape_def goods, scape_def rarity, colour usual,
                 char text[SCAPE_TEXT_CAPACITY]);

/* lesson.c. The step that the first player has got to, or 0. */
scape_def lesson_step(demo_stage *stage);
void draw_lesson(demo_stage *stage);

/* messages.c */
char *tell_notice(const demo_wording *wording, const notice *posted,
                  char text[SCAPE_TEXT_CAPACITY]);
void draw_messages(demo_stage *stage, const demo_notices *notices, bool with_captions);

#endif

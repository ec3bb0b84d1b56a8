/* Fonts come in packs from strangers. */
#include "files/store.h"
#include "frontend/sitting.h"

static scape_bytes stock_font(void)
{
    scape_bytes file;
    output_of(shell("cp \"$PROJECT\"/frontend-sdl/assets/fonts/*Bold.ttf font"));
    enter_home();
    ck_assert(read_bytes("font", &file, &(scape_error){0}));
    return file;
}

static size_t number_at(const uint8_t *at)
{
    return (size_t)at[0] << 24 | at[1] << 16 | at[2] << 8 | at[3];
}

static uint8_t *table_of(scape_bytes file, const char *tag, size_t *size)
{
    const uint8_t *record = (const uint8_t *)file.data + 12;
    while (memcmp(record, tag, 4) != 0) record += 16;
    *size = number_at(record + 12);
    return (uint8_t *)file.data + number_at(record + 8);
}

static void write_font(scape_bytes file)
{
    FILE *out = fopen("font", "wb");
    ck_assert(out && fwrite(file.data, 1, file.size, out) == file.size && fclose(out) == 0);
}

TEST_ROUNDS(a_font_with_a_ruined_table_is_refused_by_name, 2)
{
    scape_bytes file = stock_font();
    size_t size;
    uint8_t *table = table_of(file, round ? "head" : "glyf", &size);
    memset(table, round ? 0 : 0x7F, size);
    write_font(file);
    free_bytes(&file);
    shell_result result = shell("echo '{}' >a.yaml; echo 'bold_font: font' >demo.looks; "
                                "soundscape-demo --frames 1 --size 320x180 --pack .");
    assert_refused(result, 1, "damaged");
    assert_has(result.err, "./font: ");
}

TEST_ROUNDS(a_font_with_scattered_damage_is_refused_or_drawn, 7)
{
    static const char *const tags[] = {"glyf", "loca", "cmap", "head", "hhea", "hmtx", "maxp"};
    scape_bytes file = stock_font();
    size_t size;
    uint8_t *table = table_of(file, tags[round], &size);
    uint8_t *whole = memcpy(allocate(size, 1), table, size);
    demo_canvas canvas = {0};
    scape_error error;
    ck_assert(SDL_Init(SDL_INIT_VIDEO) == 0 && canvas_open(&canvas, "", 320, 180, true, &error));
    canvas_begin(&canvas);
    for (uint32_t seed = 1; seed <= 20; seed++) {
        memcpy(table, whole, size);
        for (uint32_t hit = 0; hit <= size / 2000; hit++)
            table[scramble(seed << 16 | hit) % size] = (uint8_t)scramble(seed + hit);
        write_font(file);
        font type = {0};
        if (font_open(&type, "font", &error)) {
            pen style = {&type, 40, WHITE, .is_outlined = true};
            ck_assert(isfinite(paint_text(&canvas, style, (point){0, 40}, "Quick fox, 0123 é").x));
        } else {
            assert_has(error.message, "damaged");
        }
        canvas_forget_stamps(&canvas);
        font_close(&type);
    }
    canvas_close(&canvas);
    SDL_Quit();
    free(whole);
    free_bytes(&file);
}

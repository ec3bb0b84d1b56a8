/* The text of StepMania and osu! files, and the labels in any tempo file. */

#include "author/tempo/draft.h"
#include "base/bytes.h"
#include "base/letters.h"
#include "pack/decimal.h"

enum { LONGEST_NUMBER = 400, LONGEST_QUOTE = 40 };

static char *put_utf8(char *out, uint32_t code)
{
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)((more ? 0xff80u >> more : 0) | code >> 6 * more);
    while (more--) *out++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    return out;
}

/* Notepad's "Unicode". */
static char *from_utf16(char *out, const uint8_t *bytes, size_t size)
{
    size_t high = bytes[0] == 0xff;
    for (size_t i = 2; i + 1 < size; i += 2) {
        uint32_t code = (uint32_t)(bytes[i + high] << 8 | bytes[i + 1 - high]);
        if (code >> 10 == 0x36 && i + 3 < size) {
            i += 2;
            code = 0x10000 +
                   ((code & 0x3ff) << 10 | (bytes[i + high] & 3u) << 8 | bytes[i + 1 - high]);
        }
        out = put_utf8(out, code);
    }
    return out;
}

void scape_draft_decode(draft *song)
{
    size_t size = (size_t)(song->end - song->start);
    bool is_wide =
        size >= 2 && (!memcmp(song->start, "\xff\xfe", 2) || !memcmp(song->start, "\xfe\xff", 2));
    char *text = TAKE(&song->memory, char, size + (is_wide ? size / 2 : 0) + 1);
    if (!text) return;
    const char *from = is_wide ? text : song->start;
    const char *end = is_wide ? from_utf16(text, (const uint8_t *)song->start, size) : song->end;
    if (end - from >= 3 && memcmp(from, "\xef\xbb\xbf", 3) == 0) from += 3;
    char *out = text;
    for (; from < end; from++) {
        bool ends_pair = *from == '\r' && from + 1 < end && from[1] == '\n';
        if (!ends_pair) *out++ = (char)(*from == '\r' ? '\n' : *from ? *from : ' ');
    }
    *out = '\0';
    song->start = text;
    song->end = out;
    song->is_text = true;
}

const char *scape_draft_label(draft *song, slice text)
{
    text = scape_trim(text);
    char *label = TAKE(&song->memory, char, 2 * (size_t)(text.end - text.start) + 1), *out = label;
    if (!label) return "";
    /* MIDI names no encoding. Bytes that are not UTF-8 are Latin-1, which loses none of them. */
    while (text.start < text.end) {
        size_t size =
            scape_character_size((const uint8_t *)text.start, (size_t)(text.end - text.start));
        if (size > 1) {
            memcpy(out, text.start, size);
            out += size;
        } else {
            out = put_utf8(out, MAX((uint8_t)*text.start, ' '));
        }
        text.start += MAX(size, 1);
    }
    return label;
}

slice scape_trim(slice text)
{
    while (text.start < text.end && (uint8_t)*text.start <= ' ') text.start++;
    while (text.start < text.end && (uint8_t)text.end[-1] <= ' ') text.end--;
    return text;
}

slice scape_take_until(slice *text, char separator)
{
    const char *found = memchr(text->start, separator, (size_t)(text->end - text->start));
    slice taken = {text->start, found ? found : text->end};
    text->start = found ? found + 1 : text->end;
    return scape_trim(taken);
}

bool scape_slices_match(slice first, slice second)
{
    size_t length = (size_t)(first.end - first.start);
    return length == (size_t)(second.end - second.start) &&
           (length == 0 || same_letters(first.start, second.start, length));
}

bool scape_slice_is(slice text, const char *word)
{
    return scape_slices_match(text, slice_of(word));
}

int64_t scape_draft_number(draft *song, slice text, int64_t unit, const char *what)
{
    size_t length = (size_t)(text.end - text.start);
    char digits[LONGEST_NUMBER] = "";
    if (length < sizeof digits) memcpy(digits, text.start, length);
    scape_ratio value;
    int64_t count = 0;
    bool is_plain = !strpbrk(digits, "%/");
    if (is_plain && scape_parse_decimal(digits, &value) && scape_count_units(value, unit, &count))
        return count;
    slice quoted = {text.start, text.start + MIN(length, LONGEST_QUOTE)};
    if (length == 0)
        scape_draft_fail(song, text.start, "%s is missing", what);
    else if (draft_ok(song))
        scape_draft_fail(song, text.start, "%s is \"%s\", which is not a number or is too large",
                         what, scape_draft_label(song, quoted));
    return 0;
}

int64_t scape_lenient_number(slice text, int64_t unit)
{
    draft unheard = {.status = SCAPE_ERROR_CONTENT};
    return is_empty(text) ? 0 : scape_draft_number(&unheard, text, unit, "");
}

#include "base/error.h"

#define LEAST_WITH_EXPONENT 1e14

typedef struct text_out {
    char *text;
    size_t room; /* not counting the terminator */
    size_t length;
} text_out;

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static void put_text(text_out *out, const char *text, size_t length)
{
    if (length > out->room - out->length) {
        length = out->room - out->length;
        while (length > 0 && continues_character(text[length])) length--;
        out->room = out->length + length;
    }
    memcpy(out->text + out->length, text, length);
    out->length += length;
}

static void put_unsigned(text_out *out, unsigned long long value, size_t least_digits)
{
    char digits[20];
    size_t first = sizeof digits;
    while (value > 0 || sizeof digits - first < least_digits) {
        digits[--first] = (char)('0' + value % 10);
        value /= 10;
    }
    put_text(out, digits + first, sizeof digits - first);
}

static void put_signed(text_out *out, long long value)
{
    if (value < 0) put_text(out, "-", 1);
    put_unsigned(out, value < 0 ? 0 - (unsigned long long)value : (unsigned long long)value, 1);
}

/* For values from 0 up to LEAST_WITH_EXPONENT. */
static void put_decimal(text_out *out, double value)
{
    unsigned long long scaled = (unsigned long long)(value * 20000 + 1) / 2;
    unsigned long long decimals = scaled % 10000;
    put_unsigned(out, scaled / 10000, 1);
    if (decimals == 0) return;
    size_t places = 4;
    for (; decimals % 10 == 0; places--) decimals /= 10;
    put_text(out, ".", 1);
    put_unsigned(out, decimals, places);
}

static void put_real(text_out *out, double value)
{
    if (value < 0) {
        put_text(out, "-", 1);
        value = -value;
    }
    if (!(value <= DBL_MAX)) {
        put_text(out, value > 0 ? "inf" : "NaN", 3);
        return;
    }
    int exponent = 0;
    /* Stops at anything that would not round up to 10. */
    if (value >= LEAST_WITH_EXPONENT)
        for (; value >= 9.99995; exponent++) value /= 10;
    put_decimal(out, value);
    if (exponent == 0) return;
    put_text(out, "e", 1);
    put_signed(out, exponent);
}

static bool skip(const char **format, const char *specifier)
{
    size_t length = strlen(specifier);
    if (strncmp(*format, specifier, length) != 0) return false;
    *format += length;
    return true;
}

size_t scape_format_list(char *text, size_t size, const char *format, va_list arguments)
{
    if (size == 0) return 0;
    text_out out = {text, size - 1, 0};
    while (*format) {
        if (*format != '%') {
            const char *next = strchr(format, '%');
            size_t length = next ? (size_t)(next - format) : strlen(format);
            put_text(&out, format, length);
            format += length;
        } else if (skip(&format, "%s")) {
            const char *word = va_arg(arguments, const char *);
            put_text(&out, word, strlen(word));
        } else if (skip(&format, "%.*s")) {
            size_t length = (size_t)va_arg(arguments, int);
            put_text(&out, va_arg(arguments, const char *), length);
        } else if (skip(&format, "%c")) {
            char letter = (char)va_arg(arguments, int);
            put_text(&out, &letter, 1);
        } else if (skip(&format, "%d")) {
            put_signed(&out, va_arg(arguments, int));
        } else if (skip(&format, "%lld")) {
            put_signed(&out, va_arg(arguments, long long));
        } else if (skip(&format, "%u")) {
            put_unsigned(&out, va_arg(arguments, unsigned), 1);
        } else if (skip(&format, "%llu")) {
            put_unsigned(&out, va_arg(arguments, unsigned long long), 1);
        } else if (skip(&format, "%zu")) {
            put_unsigned(&out, va_arg(arguments, size_t), 1);
        } else if (skip(&format, "%g")) {
            put_real(&out, va_arg(arguments, double));
        } else {
            put_text(&out, "%", 1);
            format += format[1] == '%' ? 2 : 1;
        }
    }
    text[out.length] = '\0';
    return out.length;
}

size_t scape_format(char *text, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = scape_format_list(text, size, format, arguments);
    va_end(arguments);
    return length;
}

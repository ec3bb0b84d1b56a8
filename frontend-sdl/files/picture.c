#include "files/picture.h"

#include <png.h>
#include <sys/stat.h>

#include "files/store.h"

enum { LARGEST_FILE_MIB = 256, SIGNATURE_SIZE = 8, CHUNK_FRAME_SIZE = 12, OPTIONAL_CHUNK = 0x20 };

/* Returns the new size. libpng's simplified reader cannot be told to skip metadata, and would
 * unpack a few megabytes of compressed comments into gigabytes. */
static size_t drop_metadata(uint8_t *file, size_t size)
{
    size_t kept = LESSER(size, (size_t)SIGNATURE_SIZE);
    for (size_t at = kept; size - at >= CHUNK_FRAME_SIZE;) {
        size_t length = png_get_uint_32(file + at);
        if (length > size - at - CHUNK_FRAME_SIZE) break;
        length += CHUNK_FRAME_SIZE;
        const uint8_t *type = file + at + 4;
        if (!(*type & OPTIONAL_CHUNK) || memcmp(type, "tRNS", 4) == 0) {
            memmove(file + kept, file + at, length);
            kept += length;
        }
        at += length;
    }
    return kept;
}

static bool fail_as_damaged(const png_image *png, const char *path, scape_error *error)
{
    return fail_in(error, path, "this is not a PNG image, or it is damaged (%s)", png->message);
}

static bool decode(png_image *png, picture *image, const char *path, int *pixels_left,
                   scape_error *error)
{
    if (png->width > LARGEST_PICTURE || png->height > LARGEST_PICTURE)
        return fail_in(error, path, "it is %u by %u pixels, and the limit is %d a side", png->width,
                       png->height, LARGEST_PICTURE);
    int width = (int)png->width;
    int height = (int)png->height;
    if (width * height > *pixels_left)
        return fail_in(error, path, "at %d by %d it takes the pack's images past %d million pixels",
                       width, height, MOST_PACK_PIXELS / 1000000);
    png->format = PNG_FORMAT_RGBA;
    png->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    uint8_t *rgba = allocate((size_t)width * (size_t)height, 4);
    /* With the metadata gone, even a warning is about the pixels. */
    if (!png_image_finish_read(png, NULL, rgba, 0, NULL) || png->warning_or_error) {
        free(rgba);
        return fail_as_damaged(png, path, error);
    }
    *image = (picture){rgba, width, height};
    *pixels_left -= width * height;
    return true;
}

bool picture_read(picture *image, const char *path, int *pixels_left, scape_error *error)
{
    struct stat about;
    if (stat(path, &about) == 0 && (about.st_size == 0 || about.st_size > LARGEST_FILE_MIB << 20))
        return fail_in(error, path, "it is empty or larger than %d MiB", LARGEST_FILE_MIB);
    scape_bytes file;
    if (!read_bytes(path, &file, error)) return false;
    size_t size = drop_metadata((uint8_t *)file.data, file.size);
    png_image png = {.version = PNG_IMAGE_VERSION};
    bool is_read = png_image_begin_read_from_memory(&png, file.data, size)
                       ? decode(&png, image, path, pixels_left, error)
                       : fail_as_damaged(&png, path, error);
    png_image_free(&png);
    free_bytes(&file);
    return is_read;
}

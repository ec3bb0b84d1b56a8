#include "files/picture.h"

#include "files/store.h"
#include "system/system.h"

enum { LARGEST_FILE_MIB = 256 };

bool picture_read(picture *image, const char *path, int *pixels_left, scape_error *error)
{
    file_facts about;
    if (scape_file_facts(path, &about) && (about.size == 0 || about.size > LARGEST_FILE_MIB << 20))
        return fail_in(error, path, "it is empty or larger than %d MiB", LARGEST_FILE_MIB);
    scape_bytes file;
    if (!read_bytes(path, &file, error)) return false;
    bool is_read = picture_decode(image, file, path, pixels_left, error);
    free_bytes(&file);
    return is_read;
}

#include "support/shell.h"

/* 32,004 pixels at 32 to the metre. */
TEST(places_keep_their_millimetres_across_the_largest_map)
{
    assert_has(output_of(shell("echo \"<map orientation='orthogonal' width='1024' height='2' "
                               "tilewidth='32' tileheight='32'><objectgroup name='a'>"
                               "<object id='1' type='entry' x='32004' y='16'><point/></object>"
                               "</objectgroup></map>\" >a.tmx && soundscape room a.tmx")),
               "object 1 entry point at 1000.125,0.5 ");
}

/* parlor: the launcher and every command. */
#include "audio/audio.h"
#include "screens/graphics.h"

int main(int argc, char **argv)
{
    parlor_audio_prepare();
    return parlor_main(argc, argv, &parlor_graphics);
}

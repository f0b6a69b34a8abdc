/* parlor-server: every command that needs no window, with no graphics or sound library. */
#include "commands/commands.h"

int main(int argc, char **argv)
{
    return parlor_main(argc, argv, NULL);
}

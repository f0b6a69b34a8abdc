/* Where things are. The program finds its own files relative to itself. Free with g_free. */
#ifndef PARLOR_BASE_PATHS_H
#define PARLOR_BASE_PATHS_H

char *parlor_assets_folder(void);
char *parlor_bundled_plugins_folder(void);
char *parlor_sandbox_program(void);

/* What to type to run this program: its name if that is enough, or else its path. */
char *parlor_program_word(void);

/* A name inside PARLOR_HOME, or the XDG data folder. Nothing is created. */
char *parlor_home_path(const char *name);

/* Where saved pictures go: under PARLOR_HOME if that is set, or else with the user's pictures. */
char *parlor_pictures_folder(void);

/* The same for exports: among the user's documents, or else that folder in Parlor's home. */
char *parlor_documents_folder(const char *name_at_home);

/* With its files. It must hold no folder. */
void parlor_remove_folder(const char *path);

#endif

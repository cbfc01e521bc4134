/* Running the built programs, and a display of their own for them. */
#ifndef TESTS_UI_REAL_PROGRAMS_H
#define TESTS_UI_REAL_PROGRAMS_H

#include "driver.h"

#include <stdio.h>
#include <sys/types.h>

enum { OUTPUT_SIZE = 16384 };

#define GAME "'" STARFRAY_GAME "' "
#define SIM "'" STARFRAY_SIM "' "
#define QUOTED_FILE(name) "'" UI_FILE(name) "'"

typedef struct ending {
    int status;
    char output[OUTPUT_SIZE];
} ending;

/* A shell command, whose standard output is read by `finish`. `run` does both. */
FILE *start(const char *command);
ending finish(FILE *running);
ending run(const char *command);

/* Keeps the programs from the desktop and the data of whoever runs the tests. */
void leave_the_desktop(const char *driver);

/* Starts Xvfb and sets DISPLAY. Kill the server and pclose the result afterwards. */
FILE *start_display(pid_t *server);

/* Waits for the game's window on that display, and gives its id. */
long find_window(void);
void click_in_window(long window, SDL_Point place);

#endif

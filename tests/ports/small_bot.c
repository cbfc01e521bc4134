/* A bot for systems that have no shell scripts. Its first argument says what it does. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SECONDS_TO_HANG = 600, ANSWERS_LEFT_UNREAD = 10000, FAILURE = 3 };

static void ask(const char *command)
{
    printf("{\"cmd\": \"%s\"}\n", command);
    fflush(stdout);
}

static void note(const char *text)
{
    fprintf(stderr, "%s\n", text);
    fflush(stderr);
}

/* The captain gives every order, until the input ends. */
static void play(void)
{
    ask("auto");
    for (int byte = 0; (byte = getchar()) != EOF;)
        if (byte == '\n')
            ask("auto");
}

int main(int count, char **arguments)
{
    if (count < 3)
        return EXIT_FAILURE;
    note(arguments[2]);
    if (strcmp(arguments[1], "fail") == 0)
        return FAILURE;
    if (strcmp(arguments[1], "play") == 0) {
        play();
        return EXIT_SUCCESS;
    }
    for (int asked = 0; strcmp(arguments[1], "flood") == 0 && asked < ANSWERS_LEFT_UNREAD; asked++)
        ask("state");
    sleep(SECONDS_TO_HANG);
    return EXIT_SUCCESS;
}

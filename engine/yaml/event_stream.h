/* libyaml's events, checked against the limits on a file. The stream keeps nothing but the anchors,
 * so a file can be checked before memory is spent on its tree. */
#ifndef YAML_EVENT_STREAM_H
#define YAML_EVENT_STREAM_H

#include "core/error.h"
#include "yaml/document.h"

#include <yaml.h>

enum { ANCHOR_BUCKETS = 1024 };

typedef struct anchor {
    struct anchor *older; /* in its bucket */
    int32_t value_count;  /* the values that it stands for; 0 until its end is reached */
    const node *value;    /* for the stream's user to set */
    char name[];
} anchor;

/* A list or mapping that has begun and not ended. */
typedef struct collection {
    anchor *named; /* or NULL */
    int32_t values_left_before;
} collection;

typedef struct event_stream {
    yaml_event_t event;
    node at;       /* the event's line and column */
    anchor *named; /* that the event defines, or as an alias refers to; or NULL */
    int32_t values_left;
    fray_error *error;

    const source_text *source;
    yaml_parser_t parser;
    int32_t depth;
    collection open[MAX_DEPTH];
    int32_t anchor_count;
    anchor *anchors[ANCHOR_BUCKETS];
} event_stream;

/* Opening and advancing return false after filling the error, which has a line and column but no
 * file. Close a stream whether or not it opened. */
bool event_stream_open(event_stream *events, const source_text *source, int32_t values_left,
                       fray_error *error);
bool event_stream_advance(event_stream *events);
void event_stream_close(event_stream *events);

/* Sets an error at the line and column of a node, and gives false. */
#define event_stream_fail(events, at, ...)                                                         \
    (error_set((events)->error, FRAY_INVALID, "", __VA_ARGS__),                                    \
     (events)->error->line = (at)->line, (events)->error->column = (at)->column, false)

#endif

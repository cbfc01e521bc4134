/* Orders, events, views and outcomes as JSON, for replays and bots alike. Readers refuse any value
 * that would send a user of the struct out of bounds. */
#ifndef JSON_TACTICAL_H
#define JSON_TACTICAL_H

#include "json/properties.h"

#include <starfray/battle.h>

/* An order as a bot sends it: {"cmd": "move", "to": [3, 4]}. */
json_t *order_json(const fray_order *order);
fray_status order_from_json(const json_t *object, fray_order *order, fray_error *error);

/* Adds events to `list`, of which it takes ownership. */
json_t *with_events(json_t *list, const fray_event *events, size_t count);

/* `view` is any view of the battle. */
fray_status event_from_json(const json_t *object, const fray_view *view, fray_event *event,
                            fray_error *error);

/* The keys of the view that differ from `before`. If that is NULL, all that a battle can change,
 * except the hash. */
json_t *view_json(const fray_view *view, const fray_view *before);
fray_status view_from_json(const json_t *changes, fray_view *view, fray_error *error);

json_t *outcome_json(const fray_outcome *outcome);

/* Takes the names of the stacks from `view`. */
fray_status outcome_from_json(const json_t *object, const fray_view *view, fray_outcome *outcome,
                              fray_error *error);

#endif

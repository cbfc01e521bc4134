/* The names and ranges of a scenario's numbers, for its check and its file alike. */
#ifndef ATTRITION_MEMBER_TABLES_H
#define ATTRITION_MEMBER_TABLES_H

#include "core/struct_member.h"

#include <starfray/attrition.h>

#define PLACE_MEMBER(axis) MEMBER(#axis, fray_square, axis, 0, FRAY_ATTRITION_MAX_COORDINATE)
#define SHIPS_MEMBER MEMBER("ships", fray_attrition_fleet, ships, 0, FRAY_MAX_SHIPS)
#define TURNS_MEMBER MEMBER("turns", fray_attrition_fleet, turns, 0, FRAY_ATTRITION_MAX_COUNT)
#define TURN_MEMBER MEMBER("turn", fray_attrition, turn, 0, FRAY_ATTRITION_MAX_COUNT)

/* These may also be unset. */
#define HIT_MEMBER(record, path) MEMBER("hit_percent", record, path, 0, 100)
#define GARRISON_MEMBER MEMBER("garrison", fray_attrition, garrison, 0, FRAY_MAX_SHIPS)
#define ELSEWHERE_MEMBER(name, path)                                                               \
    MEMBER(name, fray_attrition_elsewhere, path, 0, FRAY_ATTRITION_MAX_COUNT)

#endif

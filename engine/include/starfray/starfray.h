/* The whole public interface of libstarfray. */
#ifndef STARFRAY_H
#define STARFRAY_H

#include "ai.h"
#include "armada.h"
#include "art.h"
#include "attrition.h"
#include "battle.h"
#include "bombardment.h"
#include "bot.h"
#include "catalogue.h"
#include "danger.h"
#include "design.h"
#include "designer.h"
#include "files.h"
#include "forecast.h"
#include "ground.h"
#include "import.h"
#include "known_parts.h"
#include "lab.h"
#include "matchups.h"
#include "need.h"
#include "other_players.h"
#include "pack.h"
#include "replay.h"
#include "scenario.h"
#include "session.h"
#include "settings.h"
#include "stopping.h"
#include "sweep.h"
#include "turn_order.h"

#endif

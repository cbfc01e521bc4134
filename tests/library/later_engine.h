/* Included before all else in test-later-engine, to raise the engine's number. */
#ifndef TESTS_LIBRARY_LATER_ENGINE_H
#define TESTS_LIBRARY_LATER_ENGINE_H

#include <starfray/base.h>

#undef FRAY_ENGINE
#define FRAY_ENGINE 77

#endif

/* A saved run is refused, or else can be played on and saved again. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (reaches_outside(bytes, size))
        return 0;
    fray_error error;
    fray_run *run = fray_run_parse((const char *)bytes, size, "input.json", &error);
    if (run)
        try_run(run);
    else
        expect_refusal(&error);
    fray_run_destroy(run);
    return 0;
}

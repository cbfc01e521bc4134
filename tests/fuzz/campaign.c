/* A campaign is refused, or else a run of it can be played and saved. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (reaches_outside(bytes, size))
        return 0;
    fray_error error;
    fray_campaign *campaign =
        fray_campaign_parse((const char *)bytes, size, "input.yaml", NULL, &error);
    if (!campaign) {
        expect_refusal(&error);
        return 0;
    }
    fray_run_options options = fray_run_defaults();
    options.seed = size;
    fray_run *run = fray_run_create(campaign, &options, &error);
    expect(run, "a campaign that loads can be started", &error);
    try_run(run);
    fray_run_destroy(run);
    fray_campaign_destroy(campaign);
    return 0;
}

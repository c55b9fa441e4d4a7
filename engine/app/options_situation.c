#include <math.h>

#include "app/options.h"
#include "base/text.h"

static cJSON *pack_flag(const char *text) {
    if (text_equal(text, "true") || text_equal(text, "false")) {
        return cJSON_CreateBool(text_equal(text, "true"));
    }
    cJSON *parsed = cJSON_ParseWithOpts(text, NULL, true);
    bool is_number = cJSON_IsNumber(parsed) && isfinite(parsed->valuedouble);
    cJSON_Delete(parsed);
    if (!is_number) {
        return cJSON_CreateString(text);
    }
    cJSON *packed = cJSON_CreateObject();
    cJSON_AddStringToObject(packed, "number", text);
    return packed;
}

cJSON *options_situation(const Options *options) {
    cJSON *situation = cJSON_CreateObject();
    cJSON *pilots = cJSON_AddObjectToObject(situation, "pilots");
    for (int i = 0; i < options->dead_count; i++) {
        cJSON_AddTrueToObject(cJSON_AddObjectToObject(pilots, options->dead[i]), "dead");
    }
    if (options->given & OPTION_WING) {
        cJSON_AddItemToObject(situation, "wing",
                              cJSON_CreateStringArray(options->wing, options->wing_count));
    }
    cJSON *flags = cJSON_AddObjectToObject(situation, "flags");
    for (int i = 0; i < options->flag_count; i++) {
        cJSON_AddItemToObject(flags, options->flags[i].name, pack_flag(options->flags[i].value));
    }
    return situation;
}

#include "app/options.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/files.h"
#include "base/text.h"

enum { MAX_SECONDS = 86400 };

bool parse_switch(OptionValue value) {
    *(bool *)value.field = true;
    return true;
}

bool parse_string(OptionValue value) {
    *(const char **)value.field = value.text;
    return true;
}

bool parse_path(OptionValue value) {
    value.text = files_typed_path(value.arena, value.text);
    return parse_string(value);
}

bool parse_output_path(OptionValue value) {
    if (*(const char **)value.field) {
        return error_set(value.error, "%s can be given only once", value.option->name);
    }
    value.text = text_equal(value.text, "-") ? FS_STDOUT_PATH : value.text;
    return parse_path(value);
}

bool parse_integer(OptionValue value) {
    const Option *option = value.option;
    const char *text = value.text;
    double number = strtod(text, NULL);
    if (!*text || text[strspn(text, "0123456789")] || number < option->min ||
        number > option->max) {
        return error_set(value.error, "%s takes a whole number from %.0f to %.0f, not '%s'",
                         option->name, option->min, option->max, text);
    }
    *(uint32_t *)value.field = (uint32_t)number;
    return true;
}

bool parse_floats(OptionValue value) {
    const Option *option = value.option;
    float *number = value.field;
    const char *text = value.text;
    for (const char *word = option->argument; word; number++) {
        word = strchr(word + 1, ',');
        char *end;
        *number = strtof(text, &end);
        if (end == text || *end != (word ? ',' : '\0') ||
            !(*number >= option->min && *number <= option->max)) {
            return error_set(value.error, "%s takes %s, from %.0f to %.0f, not '%s'", option->name,
                             option->argument, option->min, option->max, value.text);
        }
        text = end + 1;
    }
    return true;
}

int option_ticks(const char *text, char end) {
    char *rest;
    double seconds = strtod(text, &rest);
    bool valid = rest > text && *rest == end && seconds >= 0 && seconds <= MAX_SECONDS;
    return valid ? (int)(seconds * TICKS_PER_SECOND + 0.5) : -1;
}

bool parse_seconds(OptionValue value) {
    int ticks = option_ticks(value.text, '\0');
    *(TimeLimit *)value.field = (TimeLimit){ticks, true};
    return ticks >= 0 || error_set(value.error, "%s takes a number from 0 to %d, not '%s'",
                                   value.option->name, MAX_SECONDS, value.text);
}

int option_choice(OptionValue value, const char *what, const char *const *choices) {
    int index = text_find(value.text, choices);
    if (index < 0) {
        error_unknown(value.error, what, value.text, choices);
    }
    return index;
}

static const Option *find_option(const Option *accepted, const char *name, Arena *arena,
                                 Error *error) {
    const char **names = NULL;
    int count = 0;
    for (; accepted->name; accepted++) {
        if (text_equal(accepted->name, text_equal(name, "-h") ? "--help" : name)) {
            return accepted;
        }
        ARENA_PUSH(arena, names, count, accepted->name);
    }
    ARENA_PUSH(arena, names, count, NULL);
    error_unknown(error, "option", name, names);
    return NULL;
}

static void *field_of(Options *options, const Option *option) {
    assert(option->offset > 0 && "the row has no STORE_IN");
    return (char *)options + option->offset;
}

bool options_parse(Options *options, const Option *accepted, char **arguments, Arena *arena,
                   Error *error) {
    int count = 0;
    while (arguments[count]) {
        count++;
    }
    *options = (Options){.operands = ARENA_NEW(arena, const char *, count + 1)};
    for (const Option *each = accepted; each->name; each++) {
        OptionValue value = {each, each->default_value, field_of(options, each), arena, error};
        if (value.text && !each->parse(value)) {
            return false;
        }
    }
    while (*arguments) {
        const char *word = *arguments++;
        if (word[0] != '-') {
            options->operands[options->operand_count++] = files_typed_path(arena, word);
            continue;
        }
        int length = (int)strcspn(word, "=");
        const Option *option =
            find_option(accepted, arena_format(arena, "%.*s", length, word), arena, error);
        if (!option) {
            return false;
        }
        const char *text = word[length] ? word + length + 1 : NULL;
        if (option->argument && !text && *arguments) {
            text = *arguments++;
        }
        if (!text != !option->argument) {
            return error_set(error, "%s takes %s", option->name,
                             text ? "no value" : option->argument);
        }
        void *field = field_of(options, option);
        ARENA_PUSH(arena, options->given, options->given_count, field);
        if (!option->parse((OptionValue){option, text, field, arena, error})) {
            return false;
        }
    }
    return true;
}

bool options_given(const Options *options, const void *field) {
    for (int i = 0; i < options->given_count; i++) {
        if (options->given[i] == field) {
            return true;
        }
    }
    return false;
}

const char *option_usage(const Option *option, Arena *arena) {
    return option->argument ? arena_format(arena, "%s %s", option->name, option->argument)
                            : option->name;
}

const char *option_description(const Option *option, Arena *arena) {
    return option->default_value
               ? arena_format(arena, "%s (default %s)", option->help, option->default_value)
               : option->help;
}

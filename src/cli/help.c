#include "cli/command.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"

enum { LABEL_WIDTH = 20 };

static const Option rule_options[] = {
    {"rules", "NAME", "the variant, as listed by 'pentad rules'"},
    {"boardsize", "N", "points along a side, from 5 to 22"},
    {"opening", "NAME", "the opening rule, if not the variant's own"},
};

static const Option encoding_option = {
    "encoding", "NAME", "of files that declare none: GBK, Big5, Shift-JIS, Windows-1251..."};

static const Option common_options[] = {
    {"help", NULL, "print this help"},
    {"version", NULL, "print the version"},
};

static void print_options(const Option *options, size_t count) {
    for (size_t i = 0; i < count; i++) {
        char label[64];
        (void)snprintf(label, sizeof label, "--%s %s", options[i].name,
                       options[i].value != NULL ? options[i].value : "");
        const char *help = options[i].help; /* a setting's summary starts as a sentence does */
        const bool is_acronym =
            strcspn(help + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") < strcspn(help + 1, " ");
        printf("  %-*s %c%s\n", LABEL_WIDTH, label, is_acronym ? help[0] : text_lower(help[0]),
               help + 1);
    }
}

static bool is_hidden(const Command *command, const char *key) {
    for (size_t i = 0; i < command->option_count; i++)
        if (strcmp(command->options[i].name, key) == 0) return true;
    return false;
}

static void print_settings(const Command *command) {
    printf("\nEngine options ('pentad settings' gives their ranges, and more):\n");
    PentadSetting setting;
    for (size_t i = 0; pentad_setting(i, &setting); i++) {
        const Option option = {setting.key, setting.min <= setting.max ? "N" : "NAME",
                               setting.summary};
        if (setting.group == PENTAD_SETTING_BASIC && !is_hidden(command, setting.key))
            print_options(&option, 1);
    }
}

void help_print(const Command *command) {
    printf("Usage: pentad");
    if (command->name != NULL) printf(" %s", command->name);
    printf(" [OPTIONS]");
    if (command->operands != NULL) printf(" %s", command->operands);
    printf("\n%s.\n", command->summary);
    if (command->description != NULL) printf("\n%s", command->description);
    printf("\nOptions:\n");
    print_options(command->options, command->option_count);
    if (command->takes_rules) print_options(rule_options, COUNT_OF(rule_options));
    if (command_reads_games(command)) print_options(&encoding_option, 1);
    print_options(common_options, COUNT_OF(common_options));
    if (command->takes_settings) print_settings(command);
    printf("\nExample:\n%s", command->example);
}

void help_print_commands(const Command *const *commands, size_t count) {
    printf("\nCommands, each with its own --help:\n");
    for (size_t i = 0; i < count; i++)
        printf("  %-*s %s\n", LABEL_WIDTH, commands[i]->name, commands[i]->summary);
}

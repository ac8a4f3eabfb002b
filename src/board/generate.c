/* generate.c: a program, run during the build, that prints the tables of patterns.h as C. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "board/classify.h"
#include "board/strip_cache.h"

/* Here a half is written outwards: its lowest cell is the one next to the centre. */
typedef struct {
    Classifier classifier;
    Shape shapes[MAX_PATTERNS][PLAYER_COUNT];
    int32_t pattern_count;
    PatternId ids[HALF_COUNT][HALF_COUNT]; /* by both halves */
    uint32_t class_of[HALF_COUNT];
    uint32_t examples[HALF_COUNT]; /* a half of each class */
    uint32_t class_count;
} Draft;

static Cell half_cell(uint32_t half, int32_t index) {
    return (Cell)(half >> (CELL_BITS * index) & CELL_MASK);
}

static uint32_t reversed(uint32_t half) {
    uint32_t result = 0;
    for (int32_t i = 0; i < REACH; i++)
        result = result << CELL_BITS | half_cell(half, i);
    return result;
}

/* Nothing but edge lies beyond an edge. */
static uint32_t canonical(uint32_t half) {
    for (int32_t i = 0; i < REACH; i++)
        if (half_cell(half, i) == CELL_EDGE) return (half | ~0U << (CELL_BITS * i)) % HALF_COUNT;
    return half;
}

static PatternId identify(Draft *draft, Window window) {
    const Shape shapes[PLAYER_COUNT] = {classify_shape(&draft->classifier, window, PLAYER_1),
                                        classify_shape(&draft->classifier, window, PLAYER_2)};
    for (int32_t id = 0; id < draft->pattern_count; id++)
        if (memcmp(draft->shapes[id], shapes, sizeof shapes) == 0) return (PatternId)id;
    if (draft->pattern_count == MAX_PATTERNS) abort();
    memcpy(draft->shapes[draft->pattern_count], shapes, sizeof shapes);
    return (PatternId)draft->pattern_count++;
}

/* A pattern is its own mirror image, so one set of classes serves both halves. */
static void classify_windows(Draft *draft) {
    for (uint32_t half = 0; half < HALF_COUNT; half++) {
        if (canonical(half) != half) continue;
        for (uint32_t other = 0; other < HALF_COUNT; other++)
            if (canonical(other) == other)
                draft->ids[half][other] =
                    other < half
                        ? draft->ids[other][half]
                        : identify(draft, reversed(half) | other << (HALF_BITS + CELL_BITS));
        uint32_t class = 0;
        while (class < draft->class_count && memcmp(draft->ids[draft->examples[class]],
                                                    draft->ids[half], sizeof *draft->ids) != 0)
            class ++;
        if (class == draft->class_count) draft->examples[draft->class_count++] = half;
        draft->class_of[half] = class;
    }
    for (uint32_t half = 0; half < HALF_COUNT; half++)
        draft->class_of[half] = draft->class_of[canonical(half)];
}

static Traits traits_of(Shape shape) {
    static const Traits of_line[LINE_SHAPE_COUNT] = {
        [SHAPE_NARROW_THREE] = TRAIT_THREE, [SHAPE_THREE] = TRAIT_THREE,
        [SHAPE_FOUR] = TRAIT_FOUR,          [SHAPE_OPEN_FOUR] = TRAIT_FOUR + TRAIT_OPEN_FOUR,
        [SHAPE_FOUL] = TRAIT_FOUL,          [SHAPE_FIVE] = TRAIT_FIVE,
    };
    return of_line[shape.line] + (Traits)shape.captures * TRAIT_CAPTURE +
           (shape.threatens ? TRAIT_THREAT : 0U) + (shape.risk == RISK_POOF ? TRAIT_POOF : 0U);
}

static Level low_level(LineRule rule, Traits traits) {
    const int32_t fours = traits_count(traits, TRAIT_FOUR);
    const int32_t threes = traits_count(traits, TRAIT_THREE);
    const int32_t threats = traits_count(traits, TRAIT_THREAT);
    if (rule == LINE_RENJU_BLACK && (fours > 1 || threes > 1)) return LEVEL_FOUL;
    if (fours > 1) return LEVEL_OPEN_FOUR;
    if (fours > 0) return threes + threats > 0 ? LEVEL_FOUR_THREE : LEVEL_FOUR;
    if (threes > 1) return LEVEL_DOUBLE_THREE;
    if (threes + threats > 1) return LEVEL_FORK;
    if (threes > 0) return LEVEL_THREE;
    return threats > 0 ? LEVEL_CAPTURE_THREAT : LEVEL_NONE;
}

static Level high_level(Traits traits) {
    if (traits >= TRAIT_POOF) return LEVEL_POOF;
    if (traits >= TRAIT_FIVE) return LEVEL_FIVE;
    if (traits >= TRAIT_FOUL) return LEVEL_FOUL;
    if (traits >= TRAIT_OPEN_FOUR) return LEVEL_OPEN_FOUR;
    return traits >= TRAIT_CAPTURE ? LEVEL_CAPTURE : LEVEL_NONE;
}

static void print_item(uint32_t index, uint32_t value) {
    printf("%s%" PRIu32 ",", index % 32 == 0 ? "\n" : "", value);
}

static void print_patterns(const Draft *draft, VariantId id) {
    printf("static const PatternId ids_%u[] = {", id);
    for (uint32_t row = 0; row < draft->class_count; row++)
        for (uint32_t column = 0; column < draft->class_count; column++)
            print_item(column, draft->ids[draft->examples[row]][draft->examples[column]]);
    printf("};\nstatic const Traits traits_%u[][PLAYER_COUNT] = {\n", id);
    for (int32_t i = 0; i < draft->pattern_count; i++)
        printf("{%" PRIu32 ",%" PRIu32 "},\n", traits_of(draft->shapes[i][PLAYER_1]),
               traits_of(draft->shapes[i][PLAYER_2]));
    printf("};\nstatic const Shape shapes_%u[][PLAYER_COUNT] = {\n", id);
    for (int32_t i = 0; i < draft->pattern_count; i++) {
        const Shape *s = draft->shapes[i];
        printf("{{%d,%d,%d,%d},{%d,%d,%d,%d}},\n", s[0].line, s[0].risk, s[0].captures,
               s[0].threatens, s[1].line, s[1].risk, s[1].captures, s[1].threatens);
    }
    printf("};\n");
}

static void print_table(const Draft *draft, VariantId id) {
    printf("static const PatternTable table_%u = {.row = {", id);
    for (uint32_t half = 0; half < HALF_COUNT; half++)
        print_item(half, draft->class_of[reversed(half)] * draft->class_count);
    printf("}, .column = {");
    for (uint32_t half = 0; half < HALF_COUNT; half++)
        print_item(half, draft->class_of[half]);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        printf("}, .low_level[%u] = {", player);
        for (Traits traits = 0; traits < TRAIT_CAPTURE; traits++)
            print_item(traits, low_level(variant_get(id)->line[player], traits));
    }
    printf("}, .high_level = {");
    for (uint32_t bit = 0; bit < 32; bit++)
        print_item(bit, high_level(1U << bit));
    printf("},\n.count = %d, .ids = ids_%u, .traits = traits_%u, .shapes = shapes_%u};\n",
           draft->pattern_count, id, id, id);
}

/* Variants that differ only in how the game ends share a table. */
static VariantId first_with_same_shapes(VariantId id) {
    const Variant *wanted = variant_get(id);
    for (VariantId other = 0;; other++) {
        const Variant *variant = variant_get(other);
        if (variant->line[PLAYER_1] == wanted->line[PLAYER_1] &&
            variant->line[PLAYER_2] == wanted->line[PLAYER_2] &&
            variant->longest_capture == wanted->longest_capture && variant->poofs == wanted->poofs)
            return other;
    }
}

static PointSet neighbours_of(Point point) {
    PointSet set = {{0}};
    for (int32_t y = 0; y < MAX_SIZE; y++) {
        for (int32_t x = 0; x < MAX_SIZE; x++) {
            const int32_t dx = abs(x - point_x(point));
            const int32_t dy = abs(y - point_y(point));
            const bool in_line = dx == 0 || dy == 0 || dx == dy;
            if (max32(dx, dy) <= (in_line ? 3 : 2)) set_add(&set, point_at(x, y));
        }
    }
    return set;
}

static void print_neighbours(void) {
    printf("const PointSet point_neighbours[POINT_COUNT] = {\n");
    for (Point point = 0; point < POINT_COUNT; point++) {
        const PointSet set = neighbours_of(point);
        printf("{{");
        for (int32_t i = 0; i < SET_WORDS; i++)
            printf("%#" PRIx64 ",", set.words[i]);
        printf("}},\n");
    }
    printf("};\n");
}

/* The offsets are left to the target's compiler, which knows how it lays a Reading out. */
static void print_addresses(void) {
    printf("#define AT(d, s, c) (d * STRIP_COUNT + s) * sizeof(Reading) + "
           "offsetof(Reading, patterns[c])\nconst Address point_addresses[POINT_COUNT] = {\n");
    for (Point point = 0; point <= point_at(MAX_SIZE - 1, MAX_SIZE - 1); point++) {
        printf("{{");
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            printf("{%d,%d},", place_of(point, direction).strip, place_of(point, direction).cell);
        printf("},{");
        for (Direction direction = 0; direction <= DIRECTION_FALLING; direction++)
            printf("AT(%u,%d,%d),", direction, place_of(point, direction).strip,
                   place_of(point, direction).cell);
        printf("}},\n");
    }
    printf("};\n");
}

int main(void) {
    static Draft draft;
    printf("/* Written by generate.c. */\n#include \"board/strip_cache.h\"\n");
    for (VariantId id = 0; id <= VARIANT_CARO; id++) {
        if (first_with_same_shapes(id) != id) continue;
        memset(&draft, 0, sizeof draft);
        draft.classifier.variant = variant_get(id);
        classify_windows(&draft);
        print_patterns(&draft, id);
        print_table(&draft, id);
    }
    printf("const PatternTable *const pattern_tables[VARIANT_COUNT] = {");
    for (VariantId id = 0; id <= VARIANT_CARO; id++)
        printf("&table_%u,", first_with_same_shapes(id));
    printf("};\n");
    print_neighbours();
    print_addresses();
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}

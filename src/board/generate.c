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
} GeneratedTable;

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

static PatternId identify(GeneratedTable *generated, Window window) {
    const Shape shapes[PLAYER_COUNT] = {classify_shape(&generated->classifier, window, PLAYER_1),
                                        classify_shape(&generated->classifier, window, PLAYER_2)};
    for (int32_t id = 0; id < generated->pattern_count; id++)
        if (memcmp(generated->shapes[id], shapes, sizeof shapes) == 0) return (PatternId)id;
    if (generated->pattern_count == MAX_PATTERNS) abort();
    memcpy(generated->shapes[generated->pattern_count], shapes, sizeof shapes);
    return (PatternId)generated->pattern_count++;
}

/* A pattern is its own mirror image, so one set of classes serves both halves. */
static void classify_windows(GeneratedTable *generated) {
    for (uint32_t half = 0; half < HALF_COUNT; half++) {
        if (canonical(half) != half) continue;
        for (uint32_t other = 0; other < HALF_COUNT; other++)
            if (canonical(other) == other)
                generated->ids[half][other] =
                    other < half
                        ? generated->ids[other][half]
                        : identify(generated, reversed(half) | other << (HALF_BITS + CELL_BITS));
        uint32_t class = 0;
        while (class < generated->class_count &&
               memcmp(generated->ids[generated->examples[class]], generated->ids[half],
                      sizeof *generated->ids) != 0)
            class ++;
        if (class == generated->class_count) generated->examples[generated->class_count++] = half;
        generated->class_of[half] = class;
    }
    for (uint32_t half = 0; half < HALF_COUNT; half++)
        generated->class_of[half] = generated->class_of[canonical(half)];
}

static ThreatCounts threats_of(Shape shape) {
    static const ThreatCounts of_line[LINE_SHAPE_COUNT] = {
        [SHAPE_NARROW_THREE] = THREAT_THREE, [SHAPE_THREE] = THREAT_THREE,
        [SHAPE_FOUR] = THREAT_FOUR,          [SHAPE_OPEN_FOUR] = THREAT_FOUR + THREAT_OPEN_FOUR,
        [SHAPE_FOUL] = THREAT_FOUL,          [SHAPE_FIVE] = THREAT_FIVE,
    };
    return of_line[shape.line] + (ThreatCounts)shape.captures * THREAT_CAPTURE +
           (shape.threatens ? THREAT_CAPTURE_THREAT : 0U) +
           (shape.risk == RISK_POOF ? THREAT_POOF : 0U);
}

static Level low_level(LineRule rule, ThreatCounts threats) {
    const int32_t fours = threats_count(threats, THREAT_FOUR);
    const int32_t threes = threats_count(threats, THREAT_THREE);
    const int32_t capture_threats = threats_count(threats, THREAT_CAPTURE_THREAT);
    if (rule == LINE_RENJU_BLACK && (fours > 1 || threes > 1)) return LEVEL_FOUL;
    if (fours > 1) return LEVEL_OPEN_FOUR;
    if (fours > 0) return threes + capture_threats > 0 ? LEVEL_FOUR_THREE : LEVEL_FOUR;
    if (threes > 1) return LEVEL_DOUBLE_THREE;
    if (threes + capture_threats > 1) return LEVEL_FORK;
    if (threes > 0) return LEVEL_THREE;
    return capture_threats > 0 ? LEVEL_CAPTURE_THREAT : LEVEL_NONE;
}

static Level high_level(ThreatCounts threats) {
    if (threats >= THREAT_POOF) return LEVEL_POOF;
    if (threats >= THREAT_FIVE) return LEVEL_FIVE;
    if (threats >= THREAT_FOUL) return LEVEL_FOUL;
    if (threats >= THREAT_OPEN_FOUR) return LEVEL_OPEN_FOUR;
    return threats >= THREAT_CAPTURE ? LEVEL_CAPTURE : LEVEL_NONE;
}

static void print_item(uint32_t index, uint32_t value) {
    printf("%s%" PRIu32 ",", index % 32 == 0 ? "\n" : "", value);
}

static void print_patterns(const GeneratedTable *generated, VariantId id) {
    printf("static const PatternId ids_%u[] = {", id);
    for (uint32_t row = 0; row < generated->class_count; row++)
        for (uint32_t column = 0; column < generated->class_count; column++)
            print_item(column,
                       generated->ids[generated->examples[row]][generated->examples[column]]);
    printf("};\nstatic const ThreatCounts threats_%u[][PLAYER_COUNT] = {\n", id);
    for (int32_t i = 0; i < generated->pattern_count; i++)
        printf("{%" PRIu32 ",%" PRIu32 "},\n", threats_of(generated->shapes[i][PLAYER_1]),
               threats_of(generated->shapes[i][PLAYER_2]));
    printf("};\nstatic const uint8_t twos_%u[] = {\n", id);
    for (int32_t i = 0; i < generated->pattern_count; i++)
        printf("%d,\n",
               (generated->shapes[i][PLAYER_1].line >= SHAPE_NARROW_TWO) * TWO_OF_FIRST +
                   (generated->shapes[i][PLAYER_2].line >= SHAPE_NARROW_TWO) * TWO_OF_SECOND);
    printf("};\nstatic const Shape shapes_%u[][PLAYER_COUNT] = {\n", id);
    for (int32_t i = 0; i < generated->pattern_count; i++) {
        const Shape *s = generated->shapes[i];
        printf("{{%d,%d,%d,%d},{%d,%d,%d,%d}},\n", s[0].line, s[0].risk, s[0].captures,
               s[0].threatens, s[1].line, s[1].risk, s[1].captures, s[1].threatens);
    }
    printf("};\n");
}

static void print_table(const GeneratedTable *generated, VariantId id) {
    printf("static const PatternTable table_%u = {.row = {", id);
    for (uint32_t half = 0; half < HALF_COUNT; half++)
        print_item(half, generated->class_of[reversed(half)] * generated->class_count);
    printf("}, .column = {");
    for (uint32_t half = 0; half < HALF_COUNT; half++)
        print_item(half, generated->class_of[half]);
    for (Player player = PLAYER_1; player <= PLAYER_2; player++) {
        printf("}, .low_level[%u] = {", player);
        for (ThreatCounts threats = 0; threats < THREAT_CAPTURE; threats++)
            print_item(threats, low_level(variant_get(id)->line[player], threats));
    }
    printf("}, .high_level = {");
    for (uint32_t bit = 0; bit < 32; bit++)
        print_item(bit, high_level(1U << bit));
    printf("},\n.count = %d, .ids = ids_%u, .threats = threats_%u, .twos = twos_%u, "
           ".shapes = shapes_%u};\n",
           generated->pattern_count, id, id, id, id);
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

/* The points up to `in_line` steps along a line, or `around` steps in any way. */
static PointSet neighbours_of(Point point, int32_t in_line, int32_t around) {
    PointSet set = {{0}};
    for (int32_t y = 0; y < MAX_SIZE; y++) {
        for (int32_t x = 0; x < MAX_SIZE; x++) {
            const int32_t dx = abs(x - point_x(point));
            const int32_t dy = abs(y - point_y(point));
            const bool is_in_line = dx == 0 || dy == 0 || dx == dy;
            if (max32(dx, dy) <= (is_in_line ? in_line : around)) set_add(&set, point_at(x, y));
        }
    }
    return set;
}

static void print_sets(int32_t in_line, int32_t around) {
    printf("{\n");
    for (Point point = 0; point < POINT_COUNT; point++) {
        const PointSet set = neighbours_of(point, in_line, around);
        printf("{{");
        for (int32_t i = 0; i < SET_WORDS; i++)
            printf("%#" PRIx64 ",", set.words[i]);
        printf("}},\n");
    }
    printf("}");
}

static void print_neighbours(void) {
    printf("_Alignas(64) const PointSet point_neighbours[POINT_COUNT] = ");
    print_sets(3, 2);
    printf(";\n_Alignas(64) const PointSet point_stars[SPAN_COUNT][POINT_COUNT] = {");
    print_sets(3, 0);
    printf(",");
    print_sets(4, 0);
    printf("};\n");
}

/* The offsets are left to the target's compiler, which knows how it lays a StripInfo out. */
static void print_addresses(void) {
    printf("#define AT(d, s, c) (d * STRIP_COUNT + s) * sizeof(StripInfo) + "
           "offsetof(StripInfo, patterns[c])\nconst Address point_addresses[POINT_COUNT] = {\n");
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
    static GeneratedTable generated;
    printf("/* Written by generate.c. */\n#include \"board/strip_cache.h\"\n");
    for (VariantId id = 0; id <= VARIANT_CARO; id++) {
        if (first_with_same_shapes(id) != id) continue;
        memset(&generated, 0, sizeof generated);
        generated.classifier.variant = variant_get(id);
        classify_windows(&generated);
        print_patterns(&generated, id);
        print_table(&generated, id);
    }
    printf("const PatternTable *const pattern_tables[VARIANT_COUNT] = {");
    for (VariantId id = 0; id <= VARIANT_CARO; id++)
        printf("&table_%u,", first_with_same_shapes(id));
    printf("};\n");
    print_neighbours();
    print_addresses();
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}

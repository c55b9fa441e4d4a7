#include "support/unit.h"

#include <stdio.h>

#include "base/maths.h"
#include "base/text.h"
#include "gfx/font.h"

static Arena arena;
static Font font, label;
static Canvas canvas, expected;

static int open_fonts(void **state) {
    Error error;
    bool opened = open_game_files(state) == 0 &&
                  font_read(&font, &arena, "assets/fonts/text.json", &error) &&
                  font_read(&label, &arena, "assets/fonts/label.json", &error);
    return opened ? 0 : -1;
}

static int close_fonts(void **state) {
    arena_free(&arena);
    return close_game_files(state);
}

static TextStyle cleared_style(Canvas *page) {
    canvas_clear(page, EGA_GREY);
    return (TextStyle){&font, EGA_WHITE, ALIGN_LEFT, true};
}

// Wraps `text` to the width of `room`, and returns the lines, each followed by '|'.
static const char *wrapped(const char *text, const char *room) {
    static char rows[FONT_LINE_SIZE];
    char row[FONT_LINE_SIZE];
    size_t length = 0;
    while (font_wrap(&font, &text, font_width(&font, room), row)) {
        length += (size_t)snprintf(rows + length, sizeof rows - length, "%s|", row);
    }
    return rows;
}

TEST(the_text_font_has_katakana_and_signs_and_the_label_font_has_no_kana) {
    for (uint32_t kana = U'ァ'; kana <= U'ヴ'; kana++) {
        assert_int_equal(font_lacks(&font, kana), kana == U'ヰ' || kana == U'ヱ');
        assert_true(font_lacks(&label, kana));
    }
    for (const char *signs = "ヷヺー・。、「」！？\u3000゛゜\u3099\u309a←→↑↓◀▶▲▼×✓★•±−"; *signs;) {
        assert_false(font_lacks(&font, text_next(&signs)));
    }
    assert_true(font_lacks(&font, U'が'));
}

TEST(no_two_kana_are_drawn_alike) {
    for (const Glyph *one = font_glyph(&font, U'ァ'); one->character <= U'ン'; one++) {
        for (const Glyph *other = one + 1; other->character <= U'ー'; other++) {
            assert_memory_not_equal(one->rows, other->rows, sizeof one->rows);
        }
    }
}

TEST(a_voiced_kana_is_its_base_and_then_its_mark_however_it_is_stored) {
    static const char *const SPELLINGS[] = {"ガヅパポヴ", "カ゛ツ゛ハ゜ホ゜ウ゛",
                                            "カ\u3099ツ\u3099ハ\u309aホ\u309aウ\u3099"};
    static const char *const GLYPHS[] = {"カ", "゛", "ツ", "゛", "ハ",
                                         "゜", "ホ", "゜", "ウ", "゛"};
    TextStyle pen = cleared_style(&expected);
    int x = 0;
    for (int i = 0; i < COUNT_OF(GLYPHS); i++) {
        x = font_draw(&expected, pen, x, 1, GLYPHS[i]);
    }
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        font_draw(&canvas, cleared_style(&canvas), 0, 1, SPELLINGS[i]);
        assert_memory_equal(canvas.pixels, expected.pixels, sizeof canvas.pixels);
        assert_int_equal(font_width(&font, SPELLINGS[i]), x - 1);
    }
}

TEST(wrapping_and_cutting_keep_a_mark_with_its_base) {
    assert_string_equal(wrapped("アカ゛ハ\u309aガ", "."), "ア|カ゛|ハ\u309a|ガ|");
    assert_string_equal(wrapped("アイカ\u3099ス", "アイカ"), "アイ|カ\u3099ス|");
    font_draw(&expected, cleared_style(&expected), 0, 1, "アイ.");
    font_draw_truncated(&canvas, cleared_style(&canvas), 0, 1, font_width(&font, "アイカ."),
                        "アイカ゛ス");
    assert_memory_equal(canvas.pixels, expected.pixels, sizeof canvas.pixels);
}

TEST(no_line_starts_with_a_character_that_japanese_forbids_there) {
    assert_string_equal(wrapped("リスタート", "リスタ"), "リス|タート|");
    assert_string_equal(wrapped("アイメニュー", "アイメニュ"), "アイメ|ニュー|");
    assert_string_equal(wrapped("シマシタ。", "シマシタ"), "シマシ|タ。|");
    assert_string_equal(wrapped("シマスカ?", "シマスカ"), "シマス|カ?|");
    assert_string_equal(wrapped("アイ「ウ」", "アイ「"), "アイ|「ウ」|");
    assert_string_equal(wrapped("アーーー", "アー"), "アー|ーー|"); // there is no better place
}

TEST(japanese_wraps_at_an_ideographic_space_and_after_punctuation) {
    assert_string_equal(wrapped("アイ\u3000ウエオ", "アイウエ"), "アイ|ウエオ|");
    assert_string_equal(wrapped("ハイ、ソウ。 ツキ", "ハイ、ソ"), "ハイ、|ソウ。|ツキ|");
    assert_string_equal(wrapped("ア 「イ。」", "ア 「イ。"), "ア|「イ。」|");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_text_font_has_katakana_and_signs_and_the_label_font_has_no_kana),
        cmocka_unit_test(no_two_kana_are_drawn_alike),
        cmocka_unit_test(a_voiced_kana_is_its_base_and_then_its_mark_however_it_is_stored),
        cmocka_unit_test(wrapping_and_cutting_keep_a_mark_with_its_base),
        cmocka_unit_test(no_line_starts_with_a_character_that_japanese_forbids_there),
        cmocka_unit_test(japanese_wraps_at_an_ideographic_space_and_after_punctuation),
    };
    return cmocka_run_group_tests(tests, open_fonts, close_fonts);
}

// The functions that the *_web.c files import. Emscripten links this file into its loader.
// `Module.stage` is a Stage, or undefined in a worker.
/* global mergeInto, LibraryManager, Module, HEAPU8, UTF8ToString, allocateUTF8, specialHTMLTargets */
/* global stringToUTF8, lengthBytesUTF8 */

mergeInto(LibraryManager.library, {
  page_open__deps: ["$specialHTMLTargets", "$dynCall"], // SDL's audio calls dynCall without declaring it
  page_open: function (width, height) {
    if (!Module.stage) {
      Module.needsPage();
      return false;
    }
    Module.stage.open(width, height);
    Module.canvas = specialHTMLTargets["#canvas"] = Module.stage.element;
    Module.SDL2 = { audioContext: Module.stage.audio };
    return true;
  },
  page_present: function (rgba) {
    Module.stage.present(HEAPU8.buffer, rgba);
  },
  page_set_gameplay: function (isGameplay) {
    Module.stage.setGameplay(Boolean(isGameplay));
  },
  page_set_full_screen: function (full) {
    Module.stage.fullScreen.set(Boolean(full));
  },
  page_is_full_screen: function () {
    return Module.stage.fullScreen.isOn;
  },
  page_read_clipboard: function () {
    return allocateUTF8(Module.stage.clipboard.read());
  },
  page_write_clipboard: function (text) {
    Module.stage.clipboard.write(UTF8ToString(text));
  },
  page_decode: function (page, text, decoded, size) {
    // The upper half of code page 850, for which browsers have no decoder.
    const WESTERN =
      "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
      "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0";
    const bytes = HEAPU8.slice(text, HEAPU8.indexOf(0, text));
    const western = (byte) => (byte < 128 ? String.fromCharCode(byte) : WESTERN[byte - 128]);
    const result =
      page === 850
        ? Array.from(bytes, western).join("")
        : new TextDecoder("shift_jis").decode(bytes);
    stringToUTF8(result, decoded, size);
    return !result.includes("\ufffd") && lengthBytesUTF8(result) < size;
  },
  page_uses_touch: function () {
    return document.body.classList.contains("touch");
  },
  page_choose_file: function () {
    Module.stage.chooseFile();
  },
  page_set_unsaved: function (hasUnsavedWork) {
    Module.stage.hasUnsavedWork = Boolean(hasUnsavedWork);
  },
});

-- The sixteen EGA colours, as 0xRGB. Menus and instruments use these.
return {
  black = 0x000,
  blue = 0x00a,
  green = 0x0a0,
  cyan = 0x0aa,
  red = 0xa00,
  magenta = 0xa0a,
  brown = 0xa50,
  grey = 0xaaa,
  dark_grey = 0x555,
  light_blue = 0x55f,
  light_green = 0x5f5,
  light_cyan = 0x5ff,
  light_red = 0xf55,
  light_magenta = 0xf5f,
  yellow = 0xff5,
  white = 0xfff,
}

-- What each difficulty does, for the screens that offer it.
---@type table<string, string>
return {
  easy = "Your side takes 50% less damage, and enemies take 50% more. Deaths are still permanent.",
  normal = "Both sides take normal damage. You can change this at any time, even in flight.",
  hard = "Your side takes 40% more damage, and enemies take 10% less.",
}

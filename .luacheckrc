std = "lua54"
max_line_length = 120

files["missions"] = {
  read_globals = {
    "await", "distance", "flag", "lose", "music", "now", "objective", "pilot", "player", "present", "radio",
    "radio_clear", "small_talk", "spawn", "spawn_flight", "spawn_revenants", "spawn_ring", "task", "unlock", "vec",
    "wait", "wait_until", "win", "wing",
  },
}
files["tests/fixtures"] = files["missions"]
files["docs"] = files["missions"]
files["scripts/authoring/template/missions"] = files["missions"]

-- These only declare.
files["scripts/types"] = { unused_args = false, self = false, allow_defined_top = true, ignore = { "131", "241" } }
files["scripts/authoring/template/.picket"] = { unused_args = false, ignore = { "121" } }

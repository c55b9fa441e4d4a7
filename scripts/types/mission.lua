---@meta
-- The globals of a mission, for editors and the type checker.

local api = require("picket.mission.api")

vec = api.vec
distance = api.distance
player = api.player
wing = api.wing
pilot = api.pilot
present = api.present
spawn = api.spawn
spawn_flight = api.spawn_flight
spawn_revenants = api.spawn_revenants
spawn_ring = api.spawn_ring
unlock = api.unlock
flag = api.flag
radio = api.radio
radio_clear = api.radio_clear
small_talk = api.small_talk
music = api.music
now = api.now
wait = api.wait
wait_until = api.wait_until
task = api.task
await = api.await
win = api.win
lose = api.lose
objective = api.objective

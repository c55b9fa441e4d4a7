-- The keys that change how a flight is watched, and never the flight: the cameras and time compression.
local host = require("native.host")

local NOTICE_SECONDS = 2

---@type table<CameraName, { title: string, next: CameraName }>
local CAMERAS = {
  cockpit = { title = "Cockpit", next = "chase" },
  chase = { title = "Chase view", next = "target" },
  target = { title = "Padlock view", next = "flyby" },
  flyby = { title = "Fly-by view", next = "missile" },
  missile = { title = "Missile view", next = "cockpit" },
}

---The reasons that are not here are already on the screen, as a radio line or an objective.
---@type table<CompressionStop, string>
local STOPS = {
  missile = "missile inbound",
  hostile = "hostile near",
  collision = "obstacle ahead",
  drive = "drive spinning up",
  contact = "new contact",
  hit = "ship hit",
  marker = "marker near",
}

-- These outlast a flight, so that a restart keeps the view.
---@type CameraName, CameraName
local camera, before_padlock = "cockpit", "cockpit"

---@class FlightViewKeys
---@field press fun(press: table): boolean whether it was one of these keys
---@field update fun(seconds: number) call after the flight has advanced
---@field notice fun(): string?

---@param sortie Sortie
---@return FlightViewKeys
return function(sortie)
  local notice, notice_seconds, was_compressed = "", 0, false

  ---@param text string
  local function show(text)
    notice, notice_seconds = text, NOTICE_SECONDS
  end

  ---@param name CameraName
  local function choose(name)
    before_padlock = name == "target" and camera or before_padlock
    camera = name
    sortie:set_camera(name)
    show(CAMERAS[name].title)
  end

  local function toggle_compression()
    sortie:set_compression(not sortie:compression())
    local is_on, stop = sortie:compression()
    was_compressed, notice_seconds = is_on, 0
    host.play_effect(STOPS[stop] and "refusal" or "target")
    if STOPS[stop] then
      show("Cannot compress time: " .. STOPS[stop])
    end
  end

  camera = (camera == "flyby" or camera == "missile") and "cockpit" or camera -- a flight starts with a gunsight
  sortie:set_camera(camera)
  return {
    press = function(press)
      if press.camera then
        choose(CAMERAS[camera].next)
      elseif press.padlock then
        choose(camera == "target" and before_padlock or "target")
      elseif press.compress_time then
        toggle_compression()
      else
        return false
      end
      return true
    end,
    update = function(seconds)
      notice_seconds = notice_seconds - seconds
      local is_on, stop = sortie:compression()
      if was_compressed and not is_on then
        show(STOPS[stop] and "Normal time: " .. STOPS[stop] or "Normal time")
      end
      was_compressed = is_on
      -- Compressed, a fly-by would cut twice a second.
      sortie:set_camera(is_on and camera == "flyby" and "chase" or camera)
    end,
    notice = function()
      return notice_seconds > 0 and notice or nil
    end,
  }
end

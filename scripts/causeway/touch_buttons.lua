-- The words on picket.html's touch buttons, by action.
return { steer_left = "◀", steer_right = "▶", accelerate = "Go", brake = "Brake", jump = "Jump", restart = "Restart",
  pause = "Pause" }

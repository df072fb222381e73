-- Sends the picks in a file, one "game cookie card" a line, on one thread.
-- The mode is "once", "cycle" (start again at the end) or "fixed" (only the first, with no Lua).

local requests, cycle, thread = {}, false, nil

-- wrk asks for one request to inspect, and never sends it.
sent = -1

function setup(only)
  thread = only
end

function init(args)
  local file, mode = args[1], args[2]
  for line in io.lines(file) do
    local game, cookie, card = line:match("(%S+) (%S+) (%S+)")
    wrk.method, wrk.path, wrk.body = "POST", "/games/" .. game .. "/flips", "card=" .. card
    wrk.headers["Cookie"] = "player=" .. cookie
    if mode == "fixed" then
      request = nil
      return
    end
    requests[#requests + 1] = wrk.format()
  end
  cycle = mode == "cycle"
end

function request()
  if sent == #requests and not cycle then
    wrk.thread:stop()
    io.write("exhausted\n")
    io.flush()
    return ""
  end
  sent = sent + 1
  return requests[(sent - 1) % #requests + 1]
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format(
    '{"sent":%d,"answered":%d,"failed":%d,"rate":%f,"median":%f,"p99":%f}\n',
    thread:get("sent"),
    summary.requests,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout,
    summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1000,
    latency:percentile(99) / 1000
  ))
end

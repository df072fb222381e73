-- Sends the picks in a file, one "game cookie card" a line, each once, on one thread.

local requests = {}

-- wrk asks for one request to inspect, and never sends it.
local sent = -1

function init(args)
  for line in io.lines(args[1]) do
    local game, cookie, card = line:match("(%S+) (%S+) (%S+)")
    wrk.headers["Cookie"] = cookie
    requests[#requests + 1] = wrk.format("POST", game .. "/flips", nil, "card=" .. card)
  end
end

function request()
  if sent == #requests then
    wrk.thread:stop()
    io.write("exhausted\n")
    io.flush()
    return ""
  end
  sent = sent + 1
  return requests[math.max(sent, 1)]
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format(
    '{"answered":%d,"failed":%d,"rate":%f,"bytes":%f,"median":%f,"p99":%f}\n',
    summary.requests,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout,
    summary.requests / summary.duration * 1e6,
    summary.bytes / math.max(summary.requests, 1),
    latency:percentile(50) / 1000,
    latency:percentile(99) / 1000
  ))
end

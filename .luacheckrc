std = "lua54"
max_line_length = 100

-- What the sandbox takes away.
not_globals = {
  "debug", "dofile", "io", "loadfile", "package", "string.dump", "os.date", "os.execute", "os.exit",
  "os.getenv", "os.remove", "os.rename", "os.setlocale", "os.tmpname",
}

return require("style")("Honest", 0.35, 0, 0)

return require("style")("Challenger", 0.65, 0.1, 0)

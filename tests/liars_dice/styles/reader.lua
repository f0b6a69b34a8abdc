return require("style")("Reader", 0.4, 0.15, 0.7)

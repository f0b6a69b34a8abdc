return require("style")("Bluffer", 0.35, 0.4, 0)

#!/usr/bin/env python3
"""A bot that takes the safe step nearest to a food.

    snake watch --bot 'exec:python3 examples/bot.py'
"""
import json
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}

for line in sys.stdin:
    game = json.loads(line)
    head_x, head_y = game["snakes"][game["you"]]["body"][0]
    taken = game["walls"] + [cell for snake in game["snakes"] for cell in snake["body"]]

    def badness(direction):
        x, y = head_x + STEPS[direction][0], head_y + STEPS[direction][1]
        if game["wrap"]:
            x, y = x % game["width"], y % game["height"]
        deadly = [x, y] in taken or not (0 <= x < game["width"] and 0 <= y < game["height"])
        distance = min((abs(x - fx) + abs(y - fy) for fx, fy in game["foods"]), default=0)
        return deadly, distance

    # Without the flush, the answer would wait in a buffer until the bot forfeits.
    print(min(STEPS, key=badness), flush=True)

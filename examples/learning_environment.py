"""The PettingZoo environment: the Pact takes legal actions at random, against Greedy."""

import redstrike as rs
import redstrike.rl

env = redstrike.rl.env("crossing-swords", nato=rs.agents.Greedy())
env.reset(seed=1)
env.action_space("wp").seed(1)
print(f"{len(env.words)} actions, and a map of {env.observe('wp')['observation']['map'].shape}")

for agent in env.agent_iter():
    observation, reward, terminated, truncated, info = env.last()
    if terminated or truncated:
        print(f"{env.game.result}. The reward for {agent} is {reward}")
        action = None
    else:
        # A policy goes here. It reads observation["observation"], and keeps to the mask.
        action = env.action_space(agent).sample(observation["action_mask"])
    env.step(action)
env.close()

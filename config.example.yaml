# Every setting. Copy this to the place that `solo doctor` prints, or pass it with --config.
# An option overrides a variable (SOLO_MODEL, SOLO_BASE_URL and so on), which overrides this file.
# A setting left empty takes its default.

# builtin, builtin-12b (for a graphics processor), none (the oracle), a .gguf file, hf:OWNER/REPO/FILE.gguf,
# or a server's name for a model.
model: builtin

# An OpenAI-compatible server, such as http://localhost:11434/v1.
base_url:

# The variable that holds the server's key. The key itself never goes in a file.
# By default: OPENAI_API_KEY for OpenAI, OPENROUTER_API_KEY for OpenRouter, else SOLO_API_KEY,
# which is then sent to no other server.
api_key_env:

# A server's context, in tokens. By default the server is asked.
context:

# The most tokens in one of the open storyteller's prompts, however large the context. This caps the cost of a turn.
prompt_limit: 24000

# Seconds to wait for a server's first token, and for each next one.
timeout: 45

# How freely the story is told. By default solo sets the temperature for each question, and leaves top_p to the server.
temperature:
top_p:

# none, minimal, low, medium or high. By default, the least that the model allows.
reasoning_effort:

# Whether the first run and `solo setup` look on this computer for a running server, and for a provider's key.
look_for_servers: true

# Whether the server will continue a reply that solo has begun, as llama.cpp does.
prefill: false

# true has the model guided, with small questions and strict checks; false lets it run the game.
# By default a built-in model or a file under 1.5 GB is guided, and any other model gets a try-out.
small:

# Whether the model may read and draft while you read and type. By default only models that solo
# runs itself do, as it is free. On a paid server it costs up to one more request a turn.
think_ahead:

# Threads for a model that solo runs itself. 0 chooses for you.
threads: 0

# A folder of files that override those in prompts/. By default, "prompts" in the folder
# of the config that `solo doctor` prints.
prompts:

# risky-lives or five-hundred.
rules: risky-lives

# The scenario and hero for new stories, by name or file.
scenario:
hero:

# The scene in which the climax comes. By default 8, or 3 in practice.
scenes:

# How stories are told. length is short, usual or long.
tone:
length: usual
avoid: []

# Linear text with no colour, toolbar or spinner, for screen readers and logs.
plain: false

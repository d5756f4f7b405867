promptSignals:
  phrases:
    - useChat
    - useCompletion
    - useObject
    - generateText
    - generateObject
    - streamObject
    - embedMany
    - stopWhen
    - prepareStep
    - toolApproval
    - addToolOutput
    - createMCPClient
    - wrapLanguageModel
    - maxOutputTokens
    - AI_APICallError
    - AI_NoObjectGeneratedError
    - AI_InvalidPromptError
    - AI_MissingToolResultsError
    - no object generated
    - tool results are missing
    - unsupported model version
    - tool calling
    - ai chatbot
    - ai assistant
    - ai chat endpoint
    - call an llm
    - llm call
    - stream the llm
    - streaming llm
    - stream tokens
    - token by token
    - generate embeddings
    - rag pipeline
    - retrieval augmented
    - agent loop
    - chatgpt style
    - chatgpt clone
    - tools of an mcp server
    - tools from an mcp server
    - with an llm
    - have the model
    - have a model
    - ask the model
    - let the model
    - UseChatHelpers
  allOf:
    - [llm, stream]
    - [llm, tool]
    - [llm, json]
    - [llm, summarize]
    - [llm, classify]
    - [llm, extract]
    - [model, structured output]
    - [model, tool call]
    - [chatbot, stream]
    - [chatbot, tool]
    - [openai, stream]
    - [claude, stream]
    - [gpt, stream]
    - [embedding, search]
    - [ai, generate, image]
    - [agent, tool, step]
    - [model, tool, mcp server]
    - [tool call, agent]
    - [tool call, context]
    - [tool call, stream]
    - [tool result, missing]
    - [with an llm, answer]
    - [mcp client, connect]
    - [mcp client, tool]
    - [mcp client, add]
    - [mcp client, create]
    - [mcp client, transport]
    - [openrouter, support]
    - [openrouter, model]
  anyOf: [model, prompt, schema, response, openai, anthropic, gemini, chat, zod, mcp, server]
  noneOf:
    - langgraph
    - llamaindex
    - pydantic
    - crewai
    - pytorch
    - vertex ai sdk
    - google ai sdk
    - gen ai sdk
    - azure ai sdk
    - mcp clients can
excerpts:
  - topic: agents
    heading: MCP
    phrases: [mcp client, createMCPClient, mcp tool]
    allOf: [[mcp server, tool], [mcp server, connect]]
  - topic: embeddings-and-media
    heading: Embeddings, reranking and media
    phrases: [embedding, embed, embedMany, rerank, reranking, reranker, cosine similarity, semantic search]
  - topic: embeddings-and-media
    heading: Images and audio
    phrases: [generateImage, generateSpeech, transcribe, transcription, text to speech, speech to text, image generation,
      generate an image, generate image, generate speech]
    allOf: [[generate, cover image], [generate, illustration]]
  - topic: middleware
    phrases: [wrapLanguageModel, model middleware, ai sdk middleware, wrapGenerate, wrapStream, extractReasoningMiddleware]
    allOf: [[wrap, model]]
  - topic: structured-output
    heading: An object that fills in on screen
    phrases: [useObject]
  - topic: testing
    phrases: [mock model, mock language model, mocked model, fake model, mock the model, mock the llm, ai/test, simulateReadableStream]
    allOf: [[test, real model], [test, fake, model], [test, mock, model]]
  - topic: tracing
    phrases: [telemetry, opentelemetry, otel, recordInputs, recordOutputs]
  - topic: chat
    heading: Attachments
    allOf: [[attach, image, message], [attach, file, message], [attach, screenshot, message], [attachment, useChat]]
  - topic: chat
    heading: Tools that run in the browser
    phrases: [client side tool, addToolOutput]
    allOf: [[tool call, browser, useChat]]
retrieval:
  aliases: [vercel ai sdk, ai package, ai sdk core, ai sdk ui]
  entities:
    - generateText
    - streamText
    - useChat
    - sendMessage
    - Output.object
    - ToolLoopAgent
    - inputSchema
    - stopWhen
    - toolApproval
    - ModelMessage
    - embed
    - rerank
    - generateImage
    - transcribe
    - generateSpeech
    - MockLanguageModelV4
    - NoObjectGeneratedError
    - InvalidPromptError
  intents:
    - stream a language model reply
    - build a chatbot
    - get typed JSON from a model
    - let a model call tools
    - build a multi-step agent
    - embed documents for semantic search
    - use MCP tools
    - generate images or speech
    - upgrade the AI SDK
    - test code that calls a model
  examples:
    - add a support chatbot to the pricing page that answers from our docs
    - make the answer appear word by word instead of all at once
    - summarize each uploaded article with an llm
    - 'pull vendor, date and total out of receipts as typed json using gpt'
    - 'classify incoming tickets as bug, billing or other with a language model'
    - let the assistant look up order status from our database
    - the model calls the weather tool and then never answers
    - agent stops after the first tool call
    - 'build a research agent that searches, reads and writes a report over several steps'
    - ask the user to confirm before the assistant issues a refund
    - semantic search over our help center with embeddings
    - chunk these pdfs and embed them so people can ask questions
    - rerank the retrieved passages before they go in the prompt
    - generate a product photo from a text description
    - transcribe voice memos with whisper
    - 'read the assistant''s reply aloud with text to speech'
    - let users attach a screenshot and ask the model about it
    - give the assistant access to the tools of our mcp server
    - swap openai for claude in the chat endpoint
    - add a stop button that cancels generation
    - regenerate the last answer
    - the system prompt seems to be ignored by the model
    - 'send the selected persona with every chat request, it keeps using the old value'
    - llm sometimes returns invalid json and the parse blows up
    - stream a recipe object into the form as the model fills it in
    - 'autocomplete the user''s sentence in the editor using ai'
    - write unit tests for the summarizer without hitting a real model
    - 'long conversations overflow the context window, trim the history'
    - turn up reasoning effort for the hard questions
    - add a guardrail around every model call that redacts emails
    - completion comes back empty and nothing throws
    - gpt reply streams locally but arrives in one lump behind the proxy
    - 'pass the logged in user id to the agent''s tools without showing it to the model'
    - translate listings into spanish with gemini
    - write a chat route for my sveltekit app that talks to anthropic
    - have an llm suggest tags and a title for each note
    - upgrade the ai package from 5 to 7
    - handleSubmit and input are undefined from useChat
    - 'replace generateObject, it says deprecated'
    - 'streamText with tools and maxSteps doesn''t compile'
    - set up the ai sdk in an express server
    - delegate part of the task to a subagent from inside a tool
    - 'AI_NoObjectGeneratedError: No object generated'
    - 'System messages are not allowed in the prompt or messages fields. Use the instructions option instead.'
    - 'AI_MissingToolResultsError: Tool results are missing for tool calls'
    - 'AI_UnsupportedModelVersionError: Unsupported model version v1 for provider'
    - Model tried to call unavailable tool
    - 'AI_NoOutputGeneratedError: No output generated.'
    - result.toDataStreamResponse is not a function
  counterExamples:
    - add a price field to the product model
    - generate types from the prisma schema
    - embed a youtube video in the blog post
    - stream the csv export instead of buffering it
    - change the chat button colour
    - add live chat between buyers and sellers
    - fix the typo in the ai features section of the landing page
    - parse the user agent header
    - add a tooltip to the toolbar
    - prompt the user before deleting a row
    - summarize the changes in this branch
    - generate placeholder text for the cards
    - write a zod schema for the signup form
    - explain what this function does
  relatedSkills: [ai-gateway, json-render, ai-elements, ai-generation-persistence, workflow]

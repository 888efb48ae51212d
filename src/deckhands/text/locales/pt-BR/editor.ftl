### The pack editor.

// What embed.html adds to the game's page: a way to start again, since the frame has no other buttons.

document.querySelector("#again")?.addEventListener("click", () => location.reload());
addEventListener("hashchange", () => location.reload());

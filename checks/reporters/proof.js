"use strict";
const book = JSON.parse(document.getElementById("book").textContent);
const desk = document.querySelector("main");
desk.querySelectorAll("img").forEach((picture, index) => {
  book.pages[index].image = picture.getAttribute("src");
});
createViewer({ desk, list: document.getElementById("list") }).show(book);

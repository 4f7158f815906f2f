document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && "print" in target.dataset) print();
});

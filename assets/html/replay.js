const slider = document.querySelector("input");
const parts = [...document.querySelectorAll("[data-steps]")].map((element) => ({
  element,
  spans: element.dataset.steps.split(" ").map((span) => span.split("-").map(Number)),
}));

function show(wanted) {
  slider.value = wanted; // The slider keeps it within the replay.
  const step = slider.valueAsNumber;
  for (const { element, spans } of parts) {
    element.classList.toggle("now", spans.some(([from, until]) => from <= step && step <= until));
  }
  document.querySelector("output").textContent = `Step ${step}/${slider.max}`;
}

const move = (steps) => show(slider.valueAsNumber + steps);
document.getElementById("back").onclick = () => move(-1);
document.getElementById("next").onclick = () => move(1);
slider.oninput = () => move(0);
document.onkeydown = (event) => {
  const all = Number(slider.max);
  const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -all, End: all }[event.key];
  if (steps === undefined || event.altKey) return;
  event.preventDefault();
  move(steps);
};
move(0);

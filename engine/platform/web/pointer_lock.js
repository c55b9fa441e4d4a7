const hasMouse = () => matchMedia("(any-pointer: fine)").matches || navigator.maxTouchPoints === 0;

/** Keeps the mouse locked to an element during gameplay, as far as the browser allows. */
export class PointerLock {
  #element;
  // A browser may grant the lock during Esc, and end it again when the key comes up.
  #isAfterEscape = false;
  #isWanted = false;
  #wasLocked = false; // an earlier game on this element may still be releasing its lock

  /** `onLost` is called when the user ends the lock with Esc, a key that the page then never sees. */
  constructor(element, onLost, signal) {
    this.#element = element;
    element.requestPointerLock = () => this.#request(); // SDL asks too, and ignores a refusal
    document.addEventListener(
      "pointerlockchange",
      () => {
        const isLocked = document.pointerLockElement === element;
        if (isLocked && !this.#isWanted) {
          document.exitPointerLock();
        } else if (!isLocked && this.#wasLocked && this.#isWanted) {
          onLost();
        }
        this.#wasLocked = isLocked;
        this.#showHint();
      },
      { signal },
    );
    // A browser refuses the lock for a moment after Esc, and until the user has pressed something.
    for (const type of ["keydown", "pointerdown"]) {
      element.addEventListener(
        type,
        ({ key }) => {
          this.#isAfterEscape = key === "Escape";
          this.#request();
        },
        { signal },
      );
    }
  }

  set(isWanted) {
    this.#isWanted = isWanted;
    this.#showHint();
    if (isWanted) {
      this.#request();
    } else if (document.pointerLockElement) {
      document.exitPointerLock();
    }
  }

  #showHint() {
    const isMissing = this.#isWanted && hasMouse() && document.pointerLockElement !== this.#element;
    this.#element.classList.toggle("needs-click", isMissing);
  }

  #request() {
    const element = this.#element;
    const isActive = document.activeElement === element && navigator.userActivation?.isActive;
    const canLock = hasMouse() && isActive !== false && !this.#isAfterEscape;
    if (this.#isWanted && canLock && !document.pointerLockElement) {
      Element.prototype.requestPointerLock?.call(element)?.catch(() => {});
    }
  }
}

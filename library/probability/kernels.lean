/-! The ways to make a kernel. Each is right for s-finite kernels, as all those here are. -/

open MeasureTheory ProbabilityTheory

variable {α β γ δ : Type} {mα : MeasurableSpace α} {mβ : MeasurableSpace β}
  {mγ : MeasurableSpace γ} {mδ : MeasurableSpace δ}

def MeasureTheory.Measure.compProd (μ : Measure α) (κ : Kernel α β) : Measure (α × β) :=
  Measure.bind μ fun a => Measure.prod (Measure.dirac a) (κ a)

namespace ProbabilityTheory.Kernel

def const (α : Type) {β : Type} [MeasurableSpace α] {mβ : MeasurableSpace β} (μ : Measure β) :
    Kernel α β :=
  Kernel.mk (fun _ => μ) sorry

def deterministic (f : α → β) (hf : Measurable f) : Kernel α β :=
  Kernel.mk (fun a => Measure.dirac (f a)) sorry

protected def id : Kernel α α := Kernel.mk (fun a => Measure.dirac a) sorry

def mapOfMeasurable (κ : Kernel α β) (f : β → γ) (hf : Measurable f) : Kernel α γ :=
  Kernel.mk (fun a => Measure.map f (κ a)) sorry

def map {γ : Type} [MeasurableSpace γ] (κ : Kernel α β) (f : β → γ) : Kernel α γ :=
  if Measurable f then mapOfMeasurable κ f sorry else 0

def comap (κ : Kernel α β) (g : γ → α) (hg : Measurable g) : Kernel γ β :=
  Kernel.mk (fun c => κ (g c)) sorry

def fst (κ : Kernel α (β × γ)) : Kernel α β := mapOfMeasurable κ Prod.fst sorry

def snd (κ : Kernel α (β × γ)) : Kernel α γ := mapOfMeasurable κ Prod.snd sorry

def swapLeft (κ : Kernel (α × β) γ) : Kernel (β × α) γ := comap κ Prod.swap sorry

def swapRight (κ : Kernel α (β × γ)) : Kernel α (γ × β) := mapOfMeasurable κ Prod.swap sorry

def prodMkLeft (γ : Type) [MeasurableSpace γ] (κ : Kernel α β) : Kernel (γ × α) β :=
  comap κ Prod.snd sorry

def prodMkRight (γ : Type) [MeasurableSpace γ] (κ : Kernel α β) : Kernel (α × γ) β :=
  comap κ Prod.fst sorry

def comp (η : Kernel β γ) (κ : Kernel α β) : Kernel α γ :=
  Kernel.mk (fun a => Measure.bind (κ a) η) sorry

def prod (κ : Kernel α β) (η : Kernel α γ) : Kernel α (β × γ) :=
  Kernel.mk (fun a => Measure.prod (κ a) (η a)) sorry

def parallelComp (κ : Kernel α β) (η : Kernel γ δ) : Kernel (α × γ) (β × δ) :=
  Kernel.mk (fun p => Measure.prod (κ p.1) (η p.2)) sorry

def compProd (κ : Kernel α β) (η : Kernel (α × β) γ) : Kernel α (β × γ) :=
  Kernel.mk (fun a => Measure.compProd (κ a) (comap η (fun b => (a, b)) sorry)) sorry

end ProbabilityTheory.Kernel

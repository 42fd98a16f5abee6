import type { HarmlessWords } from './harmless-words.js';

export const HARMLESS_PT: HarmlessWords = {
  things: `
    pessoa homem mulher crianca menino garoto rapaz adulto aluno estudante professor amigo convidado
    membro jogador operario trabalhador funcionario cliente passageiro visitante participante
    candidato familia irmao filho medico paciente soldado eleitor atleta habitante
    animal cao caes cachorro gato passaro ave peixe vaca boi cavalo ovelha cabra porco galinha pato
    coelho rato coruja sapo abelha formiga aranha borboleta macaco leao tartaruga inseto
    maca laranja banana pera pessego uva limao manga morango melancia abacaxi fruta cenoura batata
    tomate ovo biscoito bolacha bolo torta pizza bala doce bombom chocolate pirulito brigadeiro
    sanduiche pao paes sorvete fatia agua leite suco farinha acucar arroz oleo tinta gasolina caloria
    livro caderno pagina caneta lapis borracha folha papel carta cartao selo figurinha letra palavra
    brinquedo bola bolinha gude balao boneca bloco concha pedra palito moeda centavo nota cedula
    ingresso bilhete ficha presente premio medalha foto musica filme mensagem
    caixa saco sacola cesto garrafa lata pote copo xicara prato balde pacote bandeja tanque
    cadeira mesa cama prateleira assento lugar sala casa predio andar porta janela azulejo tijolo
    camisa camiseta vestido sapato botao fita vela lampada celular computador maquina torneira
    carro onibus caminhao moto bicicleta trem barco aviao roda veiculo viagem volta passo degrau
    arvore planta flor rosa muda semente estrela planeta perna mao cabeca dente
    jogo partida gol ponto rodada vitoria equipe grupo turma escola cidade aula questao problema prova
    voto jogada lancamento aperto tarefa venda produto item peca pedaco unidade parcela prestacao
    coisa objeto elemento fila fileira coluna linha camada corte noite comissao
    maneira modo forma opcao caso possibilidade arranjo combinacao permutacao anagrama caminho senha
    numero inteiro algarismo digito termo solucao raizes subconjunto conjunto sequencia
    lado aresta face vertice angulo diagonal triangulo retangulo circulo segmento regiao
    atomo molecula eletron proton neutron celula cromossomo bacteria
    vermelho azul azuis verde amarelo preto branco grande pequeno novo velho diferente distinto
    possivel possiveis total restante`,
  amounts: `
    total soma quantia custo preco valor lucro troco saldo salario desconto imposto juro montante
    area volume perimetro comprimento largura altura profundidade raio diametro distancia velocidade
    taxa aceleracao forca energia massa peso densidade pressao temperatura tempo duracao idade
    probabilidade chance mediana moda resultado quantidade capacidade resto`,
  rivals: 'area volume perimetro raio diametro mediana moda resto quociente',
  leadIns: `
    ha havia existem tem temos tinha tera terao teremos possui fica ficam ficou ficaram ficara ficamos
    sobra sobram sobrou sobraram resta restam restou restaram falta faltam cabem obtem encontramos
    chegamos resulta dao deu custa custam custou custara paga pagou pagara gasta gastou gastara ganha
    ganhou recebe recebeu recebera compra comprou vende vendeu come comeu leu usa usou precisa
    necessarios necessarias leva levou levara demora dura mede pesa percorre percorreu faz fez
    totaliza totalizando foram serao eram valem com em por`,
  fillers: 'apenas so somente ainda agora entao portanto lhe',
  consequences: 'logo portanto assim entao finalmente',
  circumstances: 'em para apos durante com',
  names:
    'raiz maior menor maximo minimo maxima minima media par divisor multiplo inversa seno cosseno tangente logaritmo',
  plain: `
    eu nos voce ele ela eles elas isso isto esse essa este esta seu sua seus suas dele dela que no nas
    pelo pela todo todos todas juntos ser vai vao deve pode ter estao dessa desse desta deste
    resposta final correta certa simplificada pedido procurado concluimos conclusao acho significa
    somando multiplicando dividindo subtraindo resolvendo simplificando substituindo calculando
    equacao expressao funcao formula sistema afirmacao limite derivada integral determinante
    diferenca quociente razao fracao porcentagem coeficiente dominio imagem centro periodo amplitude
    mdc mmc positivo primeiro proximo outro comum mesmo hoje dinheiro capital nome bem sim
    matriz vetor intervalo inequacao polinomio coordenada ordenado exato dado original esperado
    fatorada notacao decimal cientifica real natural primo constante variavel curva grafico parabola
    quadrado cubo esfera cilindro cone poligono hipotenusa base circunferencia posicao medida
    condicao satisfaz cujo quando onde usando aplicando arredondando calculo obtido encontrado
    marque escolho corresponde alternativa`,
};
